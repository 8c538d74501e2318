- id: fadihat-al-mulhidin-wa-nasihat-al-muwahhidin
  name:
    ar: فاضحة الملحدين وناصحة الموحدين
    en: Fadihat al-Mulhidin wa-Nasihat al-Muwahhidin
    translit: Fāḍiḥat al-mulḥidīn wa-nāṣiḥat al-muwaḥḥidīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1215
      for:
        - name
        - author
    - work: hadiyya
      at: 2/191
      for:
        - name
        - author
    - work: kahhala
      at: 11/294
      for:
        - name
        - author
  review:
    status: model-labelled
