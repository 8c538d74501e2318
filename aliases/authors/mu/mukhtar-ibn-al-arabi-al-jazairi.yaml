id: mukhtar-ibn-al-arabi-al-jazairi
name:
  ar: مختار بن العربي الجزائري
  en: Mukhtar ibn al-Arabi al-Jaza'iri
prominence: 1
ids:
  shamela: 3173
review:
  status: model-labelled
