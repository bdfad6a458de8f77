//! What the lessons say.

use crate::logic::Technique;

pub(super) const GLOSSARY: [(&str, &str); 8] = [
    ("r4c7", "The cell in row 4, column 7. Boxes are numbered in reading order."),
    ("house", "A row, a column or a box. A line is a row or a column."),
    ("candidate", "A digit that a cell may still take. That cell is a place for the digit."),
    ("see", "Two cells see each other if they share a house."),
    ("proper", "A proper puzzle has exactly one solution."),
    ("strong link", "Two candidates of which at least one is true, such as the last two in a cell."),
    ("weak link", "Two candidates of which at most one is true, such as a digit in two cells that see each other."),
    ("almost locked set", "Cells of one house with one more candidate than there are cells."),
];

/// What to look for, and why it works.
pub(super) const fn of(technique: Technique) -> (&'static str, &'static str) {
    use Technique::*;
    match technique {
        FullHouse => (
            "A row, column or box with one empty cell. Fill in the digit that is missing.",
            "Every house holds each digit once. Eight are there already, so the last cell takes the ninth.",
        ),
        HiddenSingle => (
            "A digit that has one place left in a house. Pick a digit, and cross out the rows and columns that \
             already hold it. If one cell of a box escapes, the digit goes there. Rows and columns can be searched \
             in the same way.",
            "The house needs the digit somewhere, and every other cell is filled or ruled out. It doesn't matter \
             what else that cell could hold.",
        ),
        NakedSingle => (
            "A cell with one candidate left. Try cells where a crowded row, column and box meet, and count off the \
             digits that they hold.",
            "The cell needs some digit, and eight of the nine are ruled out.",
        ),
        Pointing => (
            "A box in which all the places for a digit lie in one row or column. Remove the digit from the rest of \
             that line.",
            "The box needs the digit, and wherever it goes it is on that line. A line holds the digit only once, so \
             it can't also be on the line outside the box.",
        ),
        Claiming => (
            "A row or column in which all the places for a digit lie in one box. Remove the digit from the rest of \
             that box.",
            "The line needs the digit, and wherever it goes it is in that box. A box holds the digit only once, so \
             it can't also be in the box off the line.",
        ),
        NakedPair => (
            "Two cells of a house that have the same two candidates and no others. Remove both digits from the other \
             cells of every house that they share.",
            "One cell takes one digit and the other takes the other. You don't know which way round, but both digits \
             are used up.",
        ),
        HiddenPair => (
            "Two digits that can only go in the same two cells of a house. Remove every other candidate from those \
             cells.",
            "The house needs both digits, and they have just two cells to go in. That leaves no room there for \
             anything else.",
        ),
        NakedTriple => (
            "Three cells of a house that have only three candidates between them. No cell needs all three: 12, 23 \
             and 13 will do. Remove those digits from the other cells of every house that they share.",
            "Three cells of one house need three different digits, so they use up all three.",
        ),
        HiddenTriple => (
            "Three digits that can only go in the same three cells of a house. No digit needs to be in all three. \
             Remove every other candidate from those cells.",
            "The house needs all three digits. They fill the three cells, and leave no room for a fourth digit.",
        ),
        NakedQuad => (
            "Four cells of a house that have only four candidates between them. Start with the cells that have the \
             fewest. Remove those digits from the rest of the house.",
            "Four cells of one house need four different digits, so they use up all four.",
        ),
        HiddenQuad => (
            "Four digits that can only go in the same four cells of a house. Look in a house that is nearly empty. \
             Remove every other candidate from those cells.",
            "The house needs all four digits. They fill the four cells, and leave no room for a fifth digit.",
        ),
        NakedQuint => (
            "Five cells of a house that have only five candidates between them. Remove those digits from the rest of \
             the house.",
            "Five cells of one house need five different digits, so they use up all five. The house's other empty \
             cells always form a smaller, hidden set with the same effect, so use whichever you see first.",
        ),
        XWing => (
            "Two rows in which a digit can only go in the same two columns. Remove it from the rest of those \
             columns. It works with rows and columns exchanged too.",
            "The four places form a rectangle. Each row needs the digit, and they can't use the same column, so it \
             takes two opposite corners. Either way, both columns get their digit from those rows.",
        ),
        Swordfish => (
            "Three rows in which a digit can only go in the same three columns. A row may have just two of the \
             places. Remove the digit from the rest of those columns. It works with rows and columns exchanged too.",
            "The three rows need the digit three times, each time in a different column. So all three columns get \
             their digit from those rows.",
        ),
        Jellyfish => (
            "Four rows in which a digit can only go in the same four columns. A row may have just two or three of \
             the places. Remove the digit from the rest of those columns. It works with rows and columns exchanged \
             too.",
            "The four rows need the digit four times, each time in a different column. So all four columns get their \
             digit from those rows.",
        ),
        Skyscraper => (
            "Two parallel lines that each have two places for a digit. One place of each lies on the same crossing \
             line, the floor; the other two are the roofs. Remove the digit from any cell that sees both roofs.",
            "The floor holds the digit at most once. So at least one of the two lines must put it on its roof.",
        ),
        TwoStringKite => (
            "A row and a column that each have two places for a digit, where one place of each lies in the same box \
             and all four are different cells. Remove the digit from the cell that sees both of the far ends.",
            "The box holds the digit at most once. So the row or the column must put it at its far end.",
        ),
        TurbotFish => (
            "Two houses that each have two places for a digit, where a place of one sees a place of the other. \
             Remove the digit from any cell that sees both of the other places. Skyscrapers and kites are special \
             cases.",
            "The two places that see each other can't both hold the digit. So at least one house must use its other \
             place.",
        ),
        EmptyRectangle => (
            "A box in which all the places for a digit lie on one row and one column. Then find a line outside the \
             box with two places for the digit, one of them on that row. Remove the digit from the cell on the box's \
             column that is level with the other place. It works with rows and columns exchanged too.",
            "If that cell held the digit, the outside line would have to put it on the box's row. The box would then \
             have lost both its row and its column, and have no place for the digit.",
        ),
        XyWing => (
            "A cell with two candidates, X and Y, that sees one cell with only X and Z and another with only Y and \
             Z. The first is the pivot and the others are its pincers. Remove Z from any cell that sees both \
             pincers.",
            "If the pivot is X, the first pincer is Z. If it is Y, the second pincer is Z. One of them is Z either \
             way.",
        ),
        XyzWing => (
            "A cell with three candidates, X, Y and Z, that sees one cell with only X and Z and another with only Y \
             and Z. Remove Z from any cell that sees all three.",
            "If the first cell is X or Y, one of the other two becomes Z. Otherwise it is Z itself. So one of the \
             three is Z.",
        ),
        WWing => (
            "Two cells that have only X and Y, and a house with just two places for X, one seeing each cell. Remove \
             Y from any cell that sees both of the first two.",
            "If neither cell were Y, both would be X. They would take away both of the house's places for X. So at \
             least one is Y.",
        ),
        UniqueRectangle => (
            "Four empty cells in two rows, two columns and two boxes that share two candidates, and have few others. \
             The other candidates are the ways out. If only one corner has any, remove the two shared digits from \
             it. Otherwise remove whatever would close every way out.",
            "If the corners held only those two digits, you could swap them and get a second solution. A proper \
             puzzle has only one, so some corner holds another digit. Don't use this unless you know that the puzzle \
             is proper.",
        ),
        UniqueLoop => (
            "Six or more empty cells that share two candidates, with exactly two of the cells in every house that \
             they touch, so that the two digits could alternate round them. Treat their other candidates as in a \
             unique rectangle.",
            "If the loop held only those two digits, you could swap them all the way round and get a second \
             solution. A proper puzzle has only one, so some cell of the loop holds another digit.",
        ),
        HiddenRectangle => (
            "A rectangle in two boxes whose corners all have X and Y, one of them nothing else. Go to the opposite \
             corner. If X has no place outside the rectangle in that corner's row or column, remove Y from that \
             corner.",
            "If that corner were Y, its row and column would put X in the two corners beside it, and the first \
             corner would be Y. Then X and Y could be swapped to give a second solution, which a proper puzzle \
             doesn't have.",
        ),
        AvoidableRectangle => (
            "A rectangle in two boxes with no given, some of whose corners you have filled in. If three corners read \
             X, Y and X, remove Y from the fourth. With two filled, treat the others' extra candidates as in a \
             unique rectangle.",
            "If the corners ended up as X, Y, X and Y, you could swap the digits without touching a given, and get a \
             second solution. A proper puzzle has only one. It makes no difference that you filled some corners \
             earlier.",
        ),
        Bug => (
            "A grid in which every empty cell has two candidates, except for a few extras. Without the extras, each \
             digit would have two places or none in every house. If there is one extra, place it. If there are \
             several, remove whatever contradicts them all.",
            "A grid without the extras is called a bivalue universal grave. Given one solution to it, taking the \
             other candidate in every cell gives a second. A proper puzzle has only one, so at least one extra is \
             true.",
        ),
        FinnedXWing => (
            "An X-Wing that is spoilt by one or two more places for the digit, the fins, in one box. Make only those \
             of the X-Wing's removals that see every fin. The corner beside the fins may even be missing, which is \
             called sashimi.",
            "Either a fin holds the digit, or none does and the X-Wing is real. A cell that loses the digit in both \
             cases can't hold it.",
        ),
        FinnedSwordfish => (
            "A Swordfish that is spoilt by a few more places for the digit, the fins, in one box. Make only those of \
             the Swordfish's removals that see every fin.",
            "Either a fin holds the digit, or none does and the three lines use up the three that cross them. A cell \
             that loses the digit in both cases can't hold it.",
        ),
        FinnedJellyfish => (
            "A Jellyfish that is spoilt by a few more places for the digit, the fins, in one box. Make only those of \
             the Jellyfish's removals that see every fin.",
            "Either a fin holds the digit, or none does and the four lines use up the four that cross them. A cell \
             that loses the digit in both cases can't hold it.",
        ),
        RemotePair => (
            "A chain of four or more cells that have the same two candidates and no others, each cell seeing the \
             next. Remove both digits from any cell that sees two cells an odd number of links apart.",
            "The two digits alternate along the chain. So two cells an odd number of links apart hold one each, like \
             a naked pair.",
        ),
        SimpleColors => (
            "Pick a digit. Wherever a house has just two places for it, give them opposite colours, and spread out \
             from there. Remove the digit from any cell that sees both colours. If two cells of one colour see each \
             other, remove it from all cells of that colour.",
            "Of each two places exactly one holds the digit. So it is in all cells of one colour and in none of the \
             other.",
        ),
        MultiColors => (
            "Colour two separate clusters of one digit, as in Simple Colours. If a colour of one sees a colour of the \
             other, remove the digit from any cell that sees both of their opposites. If one colour sees both \
             colours of the other cluster, it is false.",
            "In each cluster exactly one colour is true. Two colours that see each other can't both be true, so at \
             least one of their opposites is.",
        ),
        XChain => (
            "A chain of places for one digit whose links are in turn strong and weak, with a strong link at each \
             end. Remove the digit from any cell that sees both ends.",
            "If the first place doesn't hold the digit, the second does, so the third doesn't, and so on until the \
             last does. So at least one end holds it.",
        ),
        XyChain => (
            "A chain of cells with two candidates each, where each cell sees the next and shares a digit with it, \
             and uses its other digit for the next link. If the digit left over at both ends is Z, remove Z from any \
             cell that sees both ends.",
            "If the first cell isn't Z, it takes its other digit. That forces the next cell, and so on until the \
             last is Z. So at least one end is Z.",
        ),
        Aic => (
            "A chain of candidates whose links are in turn strong and weak, with a strong link at each end. A link \
             may stay in one cell or follow one digit. Remove any candidate that contradicts both ends. If the ends \
             contradict each other, the chain is a loop, and every weak link in it works as a strong one too.",
            "If the first candidate is false, the second is true, so the third is false, and so on until the last is \
             true. So at least one end is true.",
        ),
        AlignedExclusion => (
            "Two or three cells that see several cells with few candidates. List the ways to fill them, and strike \
             out each way that repeats a digit in a house or leaves nearby cells short of digits. Remove any \
             candidate that is in none of the remaining ways.",
            "The solution fills the cells in one of the listed ways, and it isn't one that breaks a rule.",
        ),
        SueDeCoq => (
            "Two or three cells where a box and a line cross, with at least two more candidates than cells. Add \
             cells from the rest of the line and from the rest of the box, with no digit common to the two groups, \
             until there are as many cells as digits. Remove each digit from the rest of the house in which it is \
             confined.",
            "All the places for any one digit in these cells share a house, so no digit can be used twice. There are \
             only as many digits as cells, so every digit is used.",
        ),
        GroupedAic => (
            "An alternating inference chain in which a link may end at a group: a digit's places where a box and a \
             line cross, or its places in an almost locked set. Remove any candidate that contradicts the whole of \
             both ends.",
            "A group counts as true if any of its members is. With that reading the chain works as usual: if one end \
             is false, the other is true.",
        ),
        AlsXz => (
            "Two almost locked sets that share digits X and Z, where every X in one sees every X in the other. \
             Remove Z from any cell that sees every Z in both.",
            "At most one set can hold X. The other is left with as many digits as cells, so it uses them all, \
             including Z. If two digits link the sets as X does, each set loses one, and both use all the rest.",
        ),
        AlsXyWing => (
            "Three almost locked sets. The middle one is linked to one by X and to the other by Y: all the places \
             for the linking digit in the two sets see each other. If both outer sets have Z, remove it from any \
             cell that sees every Z in both.",
            "If the first set has no Z, it needs X. Then the middle one has no X and needs Y. Then the last has no Y \
             and needs Z. So an outer set holds Z.",
        ),
        AlsChain => (
            "A row of almost locked sets, each linked to the next by a digit whose places in the two sets all see \
             each other, with no digit used for two links running. If both end sets have Z, remove it from any cell \
             that sees every Z in both.",
            "A set that loses one digit needs all its others. If the first has no Z, it takes its linking digit from \
             the second, which takes one from the third, until the last needs Z.",
        ),
        DeathBlossom => (
            "A cell, the stem, with an almost locked set, a petal, for each of its candidates. The stem sees every \
             place for that candidate in its petal. If all petals have Z and the stem doesn't, remove Z from any \
             cell that sees every Z in them.",
            "Whichever digit the stem takes, one petal loses it and needs all its other digits, including Z.",
        ),
        FrankenFish => (
            "A fish in which boxes stand in for some of the rows or columns. For one digit, find base houses that \
             share no place, and as many cover houses that take in all their places. Remove the digit from the rest \
             of the covers. If some places stay uncovered, they are fins, and a removal must see them all.",
            "Each base house needs the digit once, and each cover holds it only once. There are as many covers as \
             bases, so the bases use them all up.",
        ),
        MutantFish => (
            "A fish whose base houses or cover houses mix rows with columns, and perhaps boxes. As in any fish, the \
             covers take in all the digit's places in the bases, apart from any fins. Remove the digit from the \
             cells of the covers that are outside the bases and see every fin.",
            "The counting doesn't depend on the shape of the houses. Unless a fin holds the digit, the bases need it \
             as many times as the covers can hold it.",
        ),
        Template => (
            "Pick a digit, and list every way to put it in all nine rows, columns and boxes with the places that are \
             left. Remove it from any cell that no way uses, and place it in any cell that every way uses.",
            "The solution places the digit in one of those ways. This is slow by hand, but finds all that can be \
             learnt from one digit alone.",
        ),
        ForcingChain => (
            "Assume that a candidate is true or false, and follow chains in which each fact comes from the one \
             before it. If they contradict each other, the assumption is wrong. Or start a chain from each candidate \
             of a cell, or from each place for a digit in a house, and keep what they all agree on.",
            "What leads to a contradiction is false, and what follows from every possible case is true. Nothing is \
             entered until it is proved, so this is not a guess.",
        ),
        ForcingNet => (
            "As a forcing chain, but a fact may rest on several earlier ones, as when a cell loses two of its three \
             candidates for different reasons. Keep a note of all that the assumption has removed.",
            "Each fact follows from the assumption and the facts before it. So a contradiction disproves the \
             assumption, and what every case leads to is true.",
        ),
        NestedForcingNet => (
            "A forcing net that gets stuck, and goes on by disproving a second assumption inside the first. Only the \
             very hardest puzzles need one.",
            "A contradiction under both assumptions shows that the second is false as long as the first holds. That \
             is one more fact for the outer net. With enough depth, this finishes any proper puzzle.",
        ),
    }
}
