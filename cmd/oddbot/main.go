// Oddbot is a Discord bot that runs the tabletop game Into the Odd.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"oddbot/bot/practice"
)

const usage = `Usage: oddbot [--config FILE] [COMMAND]

  run           connect to Discord and serve; this is the default
  try           play at a practice table in the terminal, with no token
  check FILE    say what uploading a file would add
  convert FILE  print what uploading a file would add, as a pack in TOML
  backup        back up the database now, whether or not the bot is running
  health        exit with status 0 if the running bot is well
  --version     print the version

Settings come from config.toml, if there is one, and from DISCORD_TOKEN,
DISCORD_API_URL and ODDBOT_DATA. config.example.toml explains them.`

func main() {
	if err := execute(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "oddbot:", err)
		os.Exit(1)
	}
}

func execute(args []string) error {
	flags := flag.NewFlagSet("oddbot", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	configPath, showVersion := flags.String("config", "", ""), flags.Bool("version", false, "")

	// Flags can come before the command or after it.
	var command string
	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 {
		command = flags.Arg(0)
		err = flags.Parse(flags.Args()[1:])
	}
	switch {
	case errors.Is(err, flag.ErrHelp), command == "help":
		return say(usage, nil)
	case err != nil:
		return fmt.Errorf("%w: see oddbot --help", err)
	case *showVersion:
		return say("oddbot "+version(), nil)
	case command == "check":
		return checkFile(flags.Args())
	case command == "convert":
		return convert(flags.Args())
	case flags.NArg() > 0:
		return fmt.Errorf("%q is one word too many: see oddbot --help", flags.Arg(0))
	case command == "try":
		return practice.Run(os.Stdin, os.Stdout)
	}

	do, known := map[string]func(context.Context, config) error{"run": run, "backup": backup, "health": health}[cmp.Or(command, "run")]
	if !known {
		return fmt.Errorf("there is no command %q: see oddbot --help", command)
	}
	cfg, err := loadConfig(*configPath)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	return do(ctx, cfg)
}

// say prints a command's result, unless it failed.
func say(result string, err error) error {
	if err == nil {
		_, err = fmt.Println(result)
	}
	return err
}

// version is the tag or commit that the Go toolchain stamped on the binary.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		return build.Main.Version
	}
	return "(unknown)"
}
