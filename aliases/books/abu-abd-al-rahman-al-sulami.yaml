- id: tabaqat-al-sufiyya
  name:
    ar: طبقات الصوفية
    en: Tabaqat al-Sufiyya
  genres:
    - biography
    - sufism
  prominence: 3
  editions:
    - shamela: 6686
  review:
    status: model-labelled

- id: haqaiq-al-tafsir
  name:
    ar: حقائق التفسير
    en: Haqa'iq al-Tafsir
  genres:
    - tafsir
    - sufism
  prominence: 3
  aliases:
    popular-name:
      - تفسير السلمي
  review:
    status: model-labelled

- id: al-futuwwa-al-sulami
  name:
    ar: الفتوة
    en: al-Futuwwa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - The Way of Sufi Chivalry
  editions:
    - shamela: 26864
  review:
    status: model-labelled

- id: uyub-al-nafs
  name:
    ar: عيوب النفس
    en: Uyub al-Nafs
  genres:
    - sufism
    - piety
  prominence: 2
  aliases:
    english-title:
      - Infamies of the Soul and Their Treatments
  editions:
    - shamela: 6786
  review:
    status: model-labelled

- id: adab-al-suhba-al-sulami
  name:
    ar: آداب الصحبة
    en: Adab al-Suhba
  genres:
    - piety
    - sufism
  prominence: 2
  editions:
    - shamela: 12982
  review:
    status: model-labelled
