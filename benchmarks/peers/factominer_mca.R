answers <- read.csv(commandArgs(trailingOnly = TRUE)[1], stringsAsFactors = TRUE)
mca <- FactoMineR::MCA(answers, ncp = 5, graph = FALSE)
print(lapply(c(list(mca$eig), mca$ind), head))
