id: jalinus
name:
  ar: جالينوس
  en: Jalinus
  translit: Jālīnūs
died: about 420 BH
prominence: 4
regions:
  - anatolia
  - europe
aliases:
  exonym:
    - Galen
    - Galenus
ids:
  viaf: "44299175"
review:
  status: model-labelled
