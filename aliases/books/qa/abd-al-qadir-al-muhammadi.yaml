- id: alam-al-madrasa-al-hadithiyya-al-baghdadiyya-al-muasira
  name:
    ar: أعلام المدرسة الحديثية البغدادية المعاصرة
    en: A'lam al-Madrasa al-Hadithiyya al-Baghdadiyya al-Mu'asira
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 95844
  review:
    status: model-labelled

- id: al-abab-fi-dabt-ism-al-kitab
  name:
    ar: الأباب في ضبط اسم الكتاب
    en: al-Abab fi Dabt Ism al-Kitab
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 117134
  review:
    status: model-labelled

- id: al-alfaz-al-musarriha-bi-lafz-al-nakara
  name:
    ar: الألفاظ المصرحة بلفظ النكارة وصلتها بمنكر الحديث
    en: al-Alfaz al-Musarriha bi-Lafz al-Nakara
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96329
      publisher: مجلة كلية العلوم الإنسانية والاقتصادية بجامعة الأنبار
      year: 2005 CE
  review:
    status: model-labelled

- id: al-tasnif-fi-mustalah-al-hadith
  name:
    ar: التصنيف في مصطلح الحديث بين مدرستي الحديث والفقه
    en: al-Tasnif fi Mustalah al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 117135
  review:
    status: model-labelled

- id: al-diraya-fi-bayan-dawabit-naqd-al-riwaya
  name:
    ar: الدراية في بيان ضوابط نقد الرواية عند الصحابة
    en: al-Diraya fi Bayan Dawabit Naqd al-Riwaya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 14241
  review:
    status: model-labelled

- id: al-shadhdh-wa-al-munkar-wa-ziyadat-al-thiqa
  name:
    ar: الشاذ والمنكر وزيادة الثقة
    en: al-Shadhdh wa-l-Munkar wa-Ziyadat al-Thiqa
  genres:
    - hadith-sciences
  prominence: 1
  aliases:
    full-title:
      - "الشاذ والمنكر وزيادة الثقة: موازنة بين المتقدمين والمتأخرين"
  editions:
    - shamela: 36147
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
  review:
    status: model-labelled

- id: al-shafaa-fi-al-hadith-al-nabawi
  name:
    ar: الشفاعة في الحديث النبوي
    en: al-Shafa'a fi al-Hadith al-Nabawi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95695
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
  review:
    status: model-labelled

- id: al-ibara-al-mukhtasara
  name:
    ar: العبارة المختصرة في علة حديث إن هذه الحشوش محتضرة
    en: al-Ibara al-Mukhtasara
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 117137
  review:
    status: model-labelled

- id: al-mashru-al-amriki-fi-ihtilal-al-iraq
  name:
    ar: المشروع الأمريكي في احتلال العراق وأثره في تغيير خارطة المنطقة
    en: al-Mashru al-Amriki fi Ihtilal al-Iraq
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96328
  review:
    status: model-labelled

- id: al-muyassar-fi-ilm-takhrij-al-hadith-al-nabawi
  name:
    ar: الميسر في علم تخريج الحديث النبوي
    en: al-Muyassar fi Ilm Takhrij al-Hadith al-Nabawi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96333
      publisher: مجلة جامعة الأنبار
      year: 2010 CE
  review:
    status: model-labelled

- id: al-wajiz-al-nafis-fi-marifat-al-tadlis
  name:
    ar: الوجيز النفيس في معرفة التدليس
    en: al-Wajiz al-Nafis fi Ma'rifat al-Tadlis
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 36051
  review:
    status: model-labelled

- id: hadith-raziyyat-yawm-al-khamis
  name:
    ar: حديث رزية يوم الخميس في الصحيحين
    en: Hadith Raziyyat Yawm al-Khamis
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 36055
  review:
    status: model-labelled

- id: rasm-al-ahdaf
  name:
    ar: رسم الأهداف
    en: Rasm al-Ahdaf
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 14244
  review:
    status: model-labelled

- id: man-qala-fihi-al-bukhari-fihi-nazar
  name:
    ar: من قال فيه البخاري فيه نظر
    en: Man Qala fihi al-Bukhari fihi Nazar
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 95586
      publisher: مجلة الجامعة الإسلامية
      year: 2009 CE
  review:
    status: model-labelled
