- id: al-mabahith-al-hikmiyya
  name:
    ar: المباحث الحكمية في أحوال النفس وتربية القوى العقلية
    en: al-Mabahith al-Hikmiyya fi Ahwal al-Nafs wa-Tarbiyat al-Quwa al-Aqliyya
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 12/76
      for:
        - name
        - author
  review:
    status: model-labelled
