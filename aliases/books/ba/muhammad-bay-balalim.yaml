- id: irshad-al-hair-ila-marifat-qabilat-fullan
  name:
    ar: إرشاد الحائر إلى معرفة قبيلة فلان في جنوب الجزائر
    en: Irshad al-Ha'ir ila Ma'rifat Qabilat Fullan
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 95861
  review:
    status: model-labelled

- id: al-tuhfa-al-wasima
  name:
    ar: التحفة الوسيمة شرح على الدرة اليتيمة
    en: al-Tuhfa al-Wasima
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 96175
  review:
    status: model-labelled

- id: al-jawahir-al-kanziyya
  name:
    ar: الجواهر الكنزية لنظم ما جمع في العزية
    en: al-Jawahir al-Kanziyya
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 96177
      publisher: مطبعة دار هومه
      year: 2002 CE
  relations:
    versification-of:
      - al-muqaddima-al-izziyya
  review:
    status: model-labelled

- id: al-durra-al-saniyya-manzuma-fi-ilm-al-faraid
  name:
    ar: الدرة السنية منظومة في علم الفرائض
    en: al-Durra al-Saniyya Manzuma fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 95865
      publisher: دار ابن حزم
      place: بيروت
      year: 1431/2010
  review:
    status: model-labelled

- id: al-ghusn-al-dani
  name:
    ar: الغصن الداني في ترجمة وحياة الشيخ عبد الرحمن التنلاني
    en: al-Ghusn al-Dani
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96179
      publisher: مطبعة دار هومه
      year: 2004 CE
  review:
    status: model-labelled

- id: al-kawkab-al-zuhri-nazm-mukhtasar-al-akhdari
  name:
    ar: الكوكب الزهري نظم مختصر الأخضري
    en: al-Kawkab al-Zuhri Nazm Mukhtasar al-Akhdari
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 95864
      publisher: دار ابن حزم
      place: بيروت
      year: 1431/2010
  relations:
    versification-of:
      - mukhtasar-al-akhdari
  review:
    status: model-labelled

- id: al-lulu-al-manzum-fi-nazm-manthur-ibn-ajurrum
  name:
    ar: اللؤلؤ المنظوم في نظم منثور ابن آجروم
    en: al-Lu'lu al-Manzum fi Nazm Manthur Ibn Ajurrum
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 95866
      publisher: دار ابن حزم
      place: بيروت
      year: 1431/2010
  relations:
    versification-of:
      - al-ajurrumiyya
  review:
    status: model-labelled
