- id: risalah-i-ishq-li-sayf-al-din-al-bakharzi
  name:
    ar: رساله عشق لسيف الدين الباخرزي
    en: Risalah-i Ishq li-Sayf al-Din al-Bakharzi
    translit: Risālah-i ʻishq li-Sayf al-Dīn al-Bākharzī
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: baharzi-seyfeddin
      for:
        - name
        - author
  review:
    status: model-labelled
