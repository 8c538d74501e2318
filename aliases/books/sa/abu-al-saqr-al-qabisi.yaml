- id: naqd-risalat-isa-ibn-ali
  name:
    ar: نقض رسالة عيسى بن علي في إبطال أحكام النجوم
    en: Naqd Risalat Isa ibn Ali fi Ibtal Ahkam al-Nujum
    translit: Naqḍ Risālat ʻĪsá ibn ʻAlī fī ibṭāl aḥkām al-nujūm
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 5/252
      for:
        - author
    - work: tdv
      at: kabisi--matematikci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madkhal-ila-sinaat-ahkam-al-nujum
  name:
    ar: المدخل إلى صناعة أحكام النجوم
    en: al-Madkhal ila Sina'at Ahkam al-Nujum
    translit: al-Madkhal ilá ṣināʻat aḥkām al-nujūm
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_5054
      for:
        - name
        - author
  review:
    status: model-labelled
