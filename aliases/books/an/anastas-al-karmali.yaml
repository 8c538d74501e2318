- id: majallat-lughat-al-arab
  name:
    ar: مجلة لغة العرب العراقية
    en: Majallat Lughat al-Arab
  role: editor
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 36540
  ids:
    openiti: 1366AnastasKarmali.MajallatLughatCarab
  review:
    status: model-labelled

- id: khulasat-tarikh-al-iraq
  name:
    ar: خلاصة تاريخ العراق
    en: Khulasat Tarikh al-Iraq
    translit: Khulāṣat tārīkh al-ʻIrāq
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1366AnastasKarmali.KhulasatTarikhCiraq
  sources:
    - work: kahhala
      at: 3/17
      for:
        - name
        - author
    - work: openiti
      at: 1366AnastasKarmali.KhulasatTarikhCiraq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nushu-al-lugha-al-arabiyya-wa-numuwuha-wa-iktihaluha
  name:
    ar: نشوء اللغة العربية ونموها واكتهالها
    en: Nushu al-Lugha al-Arabiyya wa-Numuwuha wa-Iktihaluha
    translit: Nushūʼ al-lughah al-ʻArabīyah wa-numūwuhā wa-iktihāluhā
  genres:
    - philology
  prominence: 1
  ids:
    openiti: 1366AnastasKarmali.NushuLughaCarabiyya
  sources:
    - work: openiti
      at: 1366AnastasKarmali.NushuLughaCarabiyya
      for:
        - name
        - author
  review:
    status: model-labelled
