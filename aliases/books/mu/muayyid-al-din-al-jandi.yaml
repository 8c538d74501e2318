- id: sharh-fusus-al-hikam-li-muayyid-al-din-al-jandi
  name:
    ar: شرح فصوص الحكم لمؤيد الدين الجندي
    en: Sharh Fusus al-Hikam li-Mu'ayyid al-Din al-Jandi
    translit: Sharḥ Fuṣūṣ al-ḥikam li-Muʼayyid al-Dīn al-Jandī
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - fusus-al-hikam
  sources:
    - work: tdv
      at: cendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafhat-al-ruh-wa-tuhfat-al-futuh
  name:
    ar: نفحة الروح وتحفة الفتوح
    en: Nafhat al-Ruh wa-Tuhfat al-Futuh
    translit: Nafḥat al-rūḥ wa-tuḥfat al-futūḥ
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: cendi
      for:
        - name
        - author
  review:
    status: model-labelled
