id: jalinus
name:
  ar: جالينوس
  en: Jalinus
  translit: Jālīnūs
died: about 420 BH
prominence: 4
fields:
  - physician
regions:
  - anatolia
  - europe
aliases:
  exonym:
    - Galen
    - Galenus
ids:
  viaf: "44299175"
  tdv: calinus
sources:
  - work: tdv
    at: calinus
    for:
      - name
  - work: ibn-al-nadim
    at: "347"
    for:
      - name
review:
  status: model-labelled
