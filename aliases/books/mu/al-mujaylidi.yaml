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

- id: ikhtisar-al-miyar-al-mujaylidi
  name:
    ar: اختصار المعيار للمجيلدي
    en: Ikhtisar al-Mi'yar li-l-Mujaylidi
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    abridgement-of:
      - al-miyar-al-murib
  sources:
    - work: kahhala
      at: 1/234
      for:
        - name
        - author
    - work: hadiyya
      at: 1/163
      for:
        - name
        - author
  review:
    status: model-labelled
