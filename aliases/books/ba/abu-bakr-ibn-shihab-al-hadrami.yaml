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
