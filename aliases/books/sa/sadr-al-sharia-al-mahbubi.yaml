- id: sharh-al-wiqaya
  name:
    ar: شرح الوقاية
    en: Sharh al-Wiqaya
    translit: Sharḥ al-Wiqāyah
  genres:
    - hanafi-fiqh
  prominence: 3
  editions:
    - shamela: 1125
      editor: أبو الحاج
  relations:
    commentary-on:
      - wiqayat-al-riwaya
  review:
    status: model-labelled

- id: al-nuqaya-sadr-al-sharia
  name:
    ar: النقاية
    en: al-Nuqaya
    translit: al-Nuqāyah
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    popular-name:
      - مختصر الوقاية
  note: "Shamela has no separate copy, but has a commentary on it: Fath Bab al-Inaya."
  review:
    status: model-labelled

- id: al-tawdih-sadr-al-sharia
  name:
    ar: التوضيح في حل غوامض التنقيح
    en: al-Tawdih fi Hall Ghawamid al-Tanqih
    translit: al-Tawḍīḥ fī ḥall ghawāmiḍ al-Tanqīḥ
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    popular-name:
      - التوضيح شرح التنقيح
  ids:
    openiti: 0747IbnMascudMahbubiBukhari.Tawdih
  note: "Shamela has no separate copy, but has a commentary on it: al-Talwih ala al-Tawdih."
  review:
    status: model-labelled
