- id: al-mawrid-al-asfa-fi-ulum-hadith-al-mustafa
  name:
    ar: المورد الأصفى في علوم حديث المصطفى
    en: al-Mawrid al-Asfa fi Ulum Hadith al-Mustafa
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/142
      for:
        - name
        - author
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: idah
      at: 2/604
      for:
        - name
        - author
  review:
    status: model-labelled
