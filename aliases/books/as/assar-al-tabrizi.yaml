- id: mihr-wa-mushtari
  name:
    ar: مهر ومشتري
    en: Mihr wa-Mushtari
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1914
      for:
        - name
        - author
    - work: fihrist
      at: work_590
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafi-fi-tadad-al-qawafi
  name:
    ar: الوافي في تعداد القوافي
    en: al-Wafi fi Ta'dad al-Qawafi
    translit: al-Wāfī fī taʻdād al-qawāfī
  language: fa
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 2/1997
      for:
        - name
        - author
        - language
    - work: tdv
      at: assar-i-tebrizi
      for:
        - name
        - author
    - work: fihrist
      at: work_339
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
