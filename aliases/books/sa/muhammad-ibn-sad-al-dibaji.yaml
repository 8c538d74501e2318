- id: manafi-ada-al-hayawan-li-muhammad-ibn-sad-al-dibaji
  name:
    ar: منافع أعضاء الحيوان لمحمد بن سعد الديباجي
    en: Manafi A'da al-Hayawan li-Muhammad ibn Sa'd al-Dibaji
    translit: Manāfiʻ aʻḍāʼ al-ḥayawān li-Muḥammad ibn Saʻd al-Dībājī
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kashf
      at: 2/1834
      for:
        - name
        - author
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
    - work: kahhala
      at: 10/21
      for:
        - name
        - author
  review:
    status: model-labelled
