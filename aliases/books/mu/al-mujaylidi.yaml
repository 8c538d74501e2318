- id: al-taysir-fi-ahkam-al-tasir
  name:
    ar: التيسير في أحكام التسعير
    en: al-Taysir fi Ahkam al-Tas'ir
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36116
      editor: موسى لقبال
      publisher: الشركة الوطنية للنشر والتوزيع
      place: الجزائر
  ids:
    openiti: 1094IbnSacidMujaylidi.Taysir
  sources:
    - work: kahhala
      at: 1/234
      for:
        - name
        - author
  review:
    status: model-labelled
