- id: alam-al-maghrib-wa-al-andalus
  name:
    ar: أعلام المغرب والأندلس في القرن الثامن
    en: A'lam al-Maghrib wa-l-Andalus
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 120143
  review:
    status: model-labelled

- id: al-nafha-al-nisriniyya
  name:
    ar: النفحة النسرينية واللمحة المرينية
    en: al-Nafha al-Nisriniyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 401
  ids:
    openiti: 0807IbnAhmarKhazraji.NafhaNisriniyya
  review:
    status: model-labelled
