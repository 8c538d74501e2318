id: tamir-muhammad-mahmud-mutawalli
name:
  ar: تامر محمد محمود متولي
  en: Tamir Muhammad Mahmud Mutawalli
prominence: 1
ids:
  shamela: 1487
review:
  status: model-labelled
