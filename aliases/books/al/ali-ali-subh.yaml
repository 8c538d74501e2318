- id: adab-al-tufula
  name:
    ar: أدب الطفولة بين القرآن الكريم والسنة الشريفة
    en: Adab al-Tufula
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 23139
  review:
    status: model-labelled

- id: al-bahth-al-adabi-bayna-al-nazar-wa-al-tatbiq
  name:
    ar: البحث الأدبي بين النظر والتطبيق
    en: al-Bahth al-Adabi bayna al-Nazar wa-l-Tatbiq
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 23141
  review:
    status: model-labelled

- id: al-taswir-al-qurani-li-al-qiyam-al-khuluqiyya
  name:
    ar: التصوير القرآني للقيم الخلقية والتشريعية
    en: al-Taswir al-Qur'ani li-l-Qiyam al-Khuluqiyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 23142
      publisher: المكتبة الأزهرية للتراث
  review:
    status: model-labelled

- id: al-taswir-al-nabawi-li-al-qiyam-al-khuluqiyya
  name:
    ar: التصوير النبوي للقيم الخلقية والتشريعية في الحديث الشريف
    en: al-Taswir al-Nabawi li-l-Qiyam al-Khuluqiyya
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 23143
      publisher: المكتبة الأزهرية للتراث
      year: 1423/2002
  review:
    status: model-labelled

- id: al-sura-al-adabiyya-tarikh-wa-naqd
  name:
    ar: الصورة الأدبية تاريخ ونقد
    en: al-Sura al-Adabiyya Tarikh wa-Naqd
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 21102
  review:
    status: model-labelled

- id: al-madhahib-al-adabiyya-fi-al-shir-al-hadith
  name:
    ar: المذاهب الأدبية في الشعر الحديث لجنوب المملكة العربية السعودية
    en: al-Madhahib al-Adabiyya fi al-Shi'r al-Hadith
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 22860
  review:
    status: model-labelled

- id: fi-al-naqd-al-adabi
  name:
    ar: في النقد الأدبي
    en: Fi al-Naqd al-Adabi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 22859
  review:
    status: model-labelled
