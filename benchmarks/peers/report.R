script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
invisible(file.copy(file.path(dirname(script), "report.Rmd"), "."))
rmarkdown::render("report.Rmd", params = list(data = commandArgs(trailingOnly = TRUE)[1]), quiet = TRUE)
