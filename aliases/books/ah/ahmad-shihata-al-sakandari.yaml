- id: al-hujja-bi-daf-hadith-man-salla-rakatayn
  name:
    ar: الحجة بضعف حديث من صلى ركعتين بعد الصبح فله أجر عمرة وحجة
    en: al-Hujja bi-Da'f Hadith man Salla Rak'atayn
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 5917
  review:
    status: model-labelled

- id: al-luma-bi-bayan-anna-salat-al-id
  name:
    ar: اللمعة ببيان أن صلاة العيد لا تجزئ عن صلاة الجمعة
    en: al-Lum'a bi-Bayan anna Salat al-Id
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96734
  review:
    status: model-labelled

- id: daqaiq-al-tanbih-wa-al-tarif
  name:
    ar: دقائق التنبيه والتعريف بما في الأحاديث المختارة من الأخطاء والتصحيف
    en: Daqa'iq al-Tanbih wa-l-Ta'rif
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5924
  relations:
    study-of:
      - al-ahadith-al-mukhtara
  review:
    status: model-labelled

- id: shadharat-min-ithaf-al-arib
  name:
    ar: شذرات من إتحاف الأريب بأحكام مراتب تقريب التهذيب
    en: Shadharat min Ithaf al-Arib
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 3975
  review:
    status: model-labelled
