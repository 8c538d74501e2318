- id: al-jumal-fi-al-mantiq
  name:
    ar: الجمل في المنطق
    en: al-Jumal fi al-Mantiq
  genres:
    - logic
  prominence: 2
  editions:
    - shamela: 719
  ids:
    openiti: 0646IbnNamawarKhunaji.JumalFiMantiq
  sources:
    - work: hadiyya
      at: 2/123
      for:
        - author
  review:
    status: model-labelled

- id: kashf-al-asrar-an-ghawamid-al-afkar
  name:
    ar: كشف الأسرار عن غوامض الأفكار
    en: Kashf al-Asrar an Ghawamid al-Afkar
  genres:
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 2/1486
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujaz-fi-al-mantiq-li-al-khunaji
  name:
    ar: الموجز في المنطق للخونجي
    en: al-Mujaz fi al-Mantiq li-l-Khunaji
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/123
      for:
        - name
        - author
    - work: kahhala
      at: 12/73
      for:
        - author
      says:
        name: الموجز
    - work: tdv
      at: huneci
      for:
        - name
        - author
    - work: fihrist
      at: work_1601
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adwar-al-hummayat-afdal-al-din-al-khunaji
  name:
    ar: أدوار الحميات لأفضل الدين الخونجي
    en: Adwar al-Hummayat li-Afdal al-Din al-Khunaji
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 12/73
      for:
        - name
        - author
    - work: hadiyya
      at: 2/123
      for:
        - name
        - author
  review:
    status: model-labelled
