- id: farah-al-asma-bi-rukhas-al-sama
  name:
    ar: فرح الأسماع برخص السماع
    en: Farah al-Asma bi-Rukhas al-Sama
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1598
      editor: محمد الشريف الرحموني
      publisher: الدار العربية للكتاب
      year: 1985 CE
  ids:
    openiti: 0882IbnAhmadShadhiliTunisi.FarahAsma
  sources:
    - work: kahhala
      at: 9/5
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawanin-hikam-al-ishraq
  name:
    ar: قوانين حكم الإشراق
    en: Qawanin Hikam al-Ishraq
    translit: Qawānīn ḥikam al-ishrāq
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/209
      for:
        - name
        - author
    - work: idah
      at: 2/244
      for:
        - name
        - author
    - work: kahhala
      at: 12/24
      for:
        - name
        - author
    - work: fihrist
      at: work_270
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-sual
  name:
    ar: بغية السؤال عن مراتب أهل الكمال
    en: Bughyat al-Su'al an Maratib Ahl al-Kamal
    translit: Bughyat al-suʼāl ʻan marātib ahl al-kamāl
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/209
      for:
        - author
      says:
        name: بلغة السؤال عن مراتب أهل الكمال
    - work: idah
      at: 1/187
      for:
        - name
        - author
    - work: kahhala
      at: 9/5
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silah-al-wafaiyya
  name:
    ar: سلاح الوفائية بثغر الإسكندرية
    en: Silah al-Wafa'iyya bi-Thaghr al-Iskandariyya
    translit: Silāḥ al-Wafāʼīyah bi-thaghr al-Iskandarīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/209
      for:
        - name
        - author
    - work: idah
      at: 2/20
      for:
        - name
        - author
    - work: kahhala
      at: 9/5
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawahib-al-maarif
  name:
    ar: مواهب المعارف
    en: Mawahib al-Ma'arif
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/209
      for:
        - name
        - author
    - work: idah
      at: 2/603
      for:
        - name
        - author
  review:
    status: model-labelled
