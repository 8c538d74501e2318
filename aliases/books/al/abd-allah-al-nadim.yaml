- id: majallat-al-ustadh
  name:
    ar: مجلة الأستاذ
    en: Majallat al-Ustadh
  role: editor
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 35118
  ids:
    openiti: 1314CabdAllahNadim.MajallatUstadh
  review:
    status: model-labelled

- id: majallat-al-tankit-wa-al-tabkit
  name:
    ar: مجلة التنكيت والتبكيت
    en: Majallat al-Tankit wa-l-Tabkit
  role: editor
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 245
  ids:
    openiti: 1314CabdAllahNadim.MajallatTankit
  review:
    status: model-labelled
