- id: al-talwih-li-yahya-ibn-ali-al-hulwani
  name:
    ar: التلويح ليحيى بن علي الحلواني
    en: al-Talwih li-Yahya ibn Ali al-Hulwani
    translit: al-Talwīḥ li-Yaḥyá ibn ʻAlī al-Ḥulwānī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/482
      for:
        - name
        - author
    - work: hadiyya
      at: 2/520
      for:
        - name
        - author
    - work: kahhala
      at: 13/212
      for:
        - name
        - author
  review:
    status: model-labelled
