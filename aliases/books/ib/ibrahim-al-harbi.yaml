- id: gharib-al-hadith-al-harbi
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
  genres:
    - dictionaries
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 13133
      editor: سليمان إبراهيم محمد العايد
      publisher: جامعة أم القرى
      place: مكة المكرمة
      year: 1405
      volumes: 3
  ids:
    openiti: 0285IbrahimHarbi.GharibHadith
  sources:
    - work: hadiyya
      at: 1/4
      for:
        - name
        - author
    - work: kahhala
      at: 1/12
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "287"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikram-al-dayf
  name:
    ar: إكرام الضيف
    en: Ikram al-Dayf
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12986
      editor: عبد الله عائض الغرازي
      publisher: مكتبة الصحابة
      place: طنطا
      year: 1407
  ids:
    openiti: 0285IbrahimHarbi.IkramDayf
  sources:
    - work: openiti
      at: 0285IbrahimHarbi.IkramDayf
      for:
        - author
    - work: shamela
      at: "12986"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-anna-al-quran-ghayr-makhluq
  name:
    ar: رسالة في أن القرآن غير مخلوق
    en: Risala fi anna al-Qur'an Ghayr Makhluq
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6474
      editor: علي بن عبد العزيز علي الشبل
      publisher: دار العاصمة
      place: الرياض
      year: 1416/1995
  ids:
    openiti: 0285IbrahimHarbi.RisalaFiQuranGhayrMakhluq
  sources:
    - work: openiti
      at: 0285IbrahimHarbi.RisalaFiQuranGhayrMakhluq
      for:
        - author
    - work: shamela
      at: "6474"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manasik-al-hajj-ibrahim-al-harbi
  name:
    ar: مناسك الحج لإبراهيم الحربي
    en: Manasik al-Hajj li-Ibrahim al-Harbi
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 1/12
      for:
        - name
        - author
    - work: hadiyya
      at: 1/4
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ittiba-al-amwat
  name:
    ar: اتباع الأموات
    en: Ittiba al-Amwat
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/4
      for:
        - name
        - author
    - work: kashf
      at: 2/1383
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-ghiba-ibrahim-al-harbi
  name:
    ar: ذم الغيبة لإبراهيم الحربي
    en: Dhamm al-Ghiba li-Ibrahim al-Harbi
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/4
      for:
        - name
        - author
    - work: kashf
      at: 2/1419
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sujud-al-quran-ibrahim-al-harbi
  name:
    ar: سجود القرآن لإبراهيم الحربي
    en: Sujud al-Qur'an li-Ibrahim al-Harbi
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/4
      for:
        - name
        - author
    - work: kashf
      at: 2/1424
      for:
        - name
        - author
  review:
    status: model-labelled
