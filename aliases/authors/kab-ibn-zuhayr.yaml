id: kab-ibn-zuhayr
name:
  ar: كعب بن زهير
  en: Ka'b ibn Zuhayr
died: about 26
prominence: 4
aliases:
  full:
    - كعب بن زهير بن أبي سلمى
review:
  status: model-labelled
