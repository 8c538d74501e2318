- id: diwan-abi-bakr-ibn-shihab-al-hadrami
  name:
    ar: ديوان أبي بكر بن شهاب الحضرمي
    en: Diwan Abi Bakr ibn Shihab al-Hadrami
    translit: Dīwān Abī Bakr ibn Shihāb al-Ḥaḍramī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1341AbuBakrIbnShihab.Diwan
  sources:
    - work: openiti
      at: 1341AbuBakrIbnShihab.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rashfat-al-sadi
  name:
    ar: رشفة الصادي من بحر فضائل بني النبي الهادي
    en: Rashfat al-Sadi min Bahr Fada'il Bani al-Nabi al-Hadi
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 3/64
      for:
        - author
      says:
        name: رشفة الصادي من بحر فضائل النبي الهادي
    - work: hadiyya
      at: 1/241
      for:
        - author
      says:
        name: رشفة الصادي من بحر فضائل النبي الهادي
  review:
    status: model-labelled

- id: dhariat-al-nahid-ila-taallum-ahkam-al-faraid
  name:
    ar: ذريعة الناهض إلى تعلم أحكام الفرائض
    en: Dhari'at al-Nahid ila Ta'allum Ahkam al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/241
      for:
        - author
      says:
        name: حديقة ذريعة الناهض إلى تعليم احكام الفرائض منظومة
    - work: idah
      at: 1/397
      for:
        - author
      says:
        name: حديقة ذريعة الناهض إلى تعلم احكام الفرائض
  review:
    status: model-labelled
