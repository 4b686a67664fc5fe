// Solves the puzzle given as an argument: java -cp jna.jar Solve.java PUZZLE
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.LongByReference;
import java.nio.charset.StandardCharsets;

public class Solve {
    // A long stands for size_t, as on any 64-bit system.
    public interface Sudoku extends Library {
        int sudoku_parse(byte[] text, long length, byte[] grid, Pointer error);
        int sudoku_solve(byte[] grid, LongByReference retries);
        String sudoku_status_message(int status);
    }

    static final Sudoku SUDOKU = Native.load("sudoku", Sudoku.class);

    static void check(int status) {
        if (status != 0) {
            System.err.println(SUDOKU.sudoku_status_message(status));
            System.exit(1);
        }
    }

    public static void main(String[] args) {
        byte[] text = String.join(" ", args).getBytes(StandardCharsets.UTF_8);
        byte[] grid = new byte[81];
        var retries = new LongByReference();
        check(SUDOKU.sudoku_parse(text, text.length, grid, null));
        check(SUDOKU.sudoku_solve(grid, retries));
        for (byte digit : grid) {
            System.out.print(digit);
        }
        System.out.println(" " + Long.toUnsignedString(retries.getValue()) + " retries");
    }
}
