- id: husn-al-suluk-al-hafiz-dawlat-al-muluk
  name:
    ar: حسن السلوك الحافظ دولة الملوك
    en: Husn al-Suluk al-Hafiz Dawlat al-Muluk
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 7241
      editor: فؤاد عبد المنعم أحمد
      publisher: دار الوطن
      place: الرياض
  ids:
    openiti: 0774IbnMuhammadShamsDinIbnMawsili.HusnSuluk
  sources:
    - work: openiti
      at: 0774IbnMuhammadShamsDinIbnMawsili.HusnSuluk
      for:
        - author
    - work: shamela
      at: "7241"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-sawaiq-al-mursala
  name:
    ar: مختصر الصواعق المرسلة على الجهمية والمعطلة
    en: Mukhtasar al-Sawa'iq al-Mursala
  role: abridger
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - مختصر الصواعق
  editions:
    - shamela: 8363
      editor: سيد إبراهيم
      publisher: دار الحديث
      place: القاهرة
      year: 1422/2001
  relations:
    abridgement-of:
      - al-sawaiq-al-mursala
  ids:
    openiti: 0774IbnMuhammadShamsDinIbnMawsili.MukhtasarSawaciqMursala
  sources:
    - work: openiti
      at: 0774IbnMuhammadShamsDinIbnMawsili.MukhtasarSawaciqMursala
      for:
        - author
  review:
    status: model-labelled

- id: bahjat-al-majalis-wa-rawnaq-al-mujalis
  name:
    ar: بهجة المجالس ورونق المجالس
    en: Bahjat al-Majalis wa-Rawnaq al-Mujalis
    translit: Bahjat al-majālis wa-rawnaq al-mujālis
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/166
      for:
        - name
        - author
    - work: kahhala
      at: 11/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawami-al-anwar
  name:
    ar: لوامع الأنوار في نظم غريب الموطأ ومسلم
    en: Lawami al-Anwar fi Nazm Gharib al-Muwatta wa-Muslim
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/166
      for:
        - author
    - work: kashf
      at: 2/1568
      for:
        - name
        - author
    - work: idah
      at: 2/414
      for:
        - name
        - author
  review:
    status: model-labelled
