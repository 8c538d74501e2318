- id: muin-al-mufti
  name:
    ar: معين المفتي في الجواب على المستفتي
    en: Mu'in al-Mufti fi al-Jawab ala al-Mustafti
    translit: Muʻīn al-muftī fī al-jawāb ʻalá al-mustaftī
  language: ota
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: pir-mehmed-uskubi
      for:
        - name
        - author
  review:
    status: model-labelled
