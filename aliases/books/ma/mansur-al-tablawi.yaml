- id: al-shama-al-mudiyya
  name:
    ar: الشمعة المضية
    en: al-Sham'a al-Mudiyya
  genres:
    - recitation
  prominence: 1
  aliases:
    full-title:
      - الشمعة المضية بنشر قراءات السبعة المرضية
  editions:
    - shamela: 5555
      editor: علي سيد أحمد جعفر
      publisher: مكتبة الرشد
      place: الرياض
      year: 1423/2003
      volumes: 2
  sources:
    - work: shamela
      at: "5555"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sirr-al-qudsi
  name:
    ar: السر القدسي في تفسير آية الكرسي
    en: al-Sirr al-Qudsi fi Tafsir Ayat al-Kursi
    translit: al-Sirr al-qudsī fī tafsīr Āyat al-Kursī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kashf
      at: 2/988
      for:
        - name
        - author
    - work: hadiyya
      at: 2/475
      for:
        - name
        - author
    - work: kahhala
      at: 13/15
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uqud-al-jawhariyya-fi-hall-al-alfaz-al-azhariyya
  name:
    ar: العقود الجوهرية في حل الألفاظ الأزهرية
    en: al-Uqud al-Jawhariyya fi Hall al-Alfaz al-Azhariyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 13/15
      for:
        - name
        - author
    - work: hadiyya
      at: 2/475
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-yaqzan-fi-laylat-al-nisf-min-shaban
  name:
    ar: تحفة اليقظان في ليلة النصف من شعبان
    en: Tuhfat al-Yaqzan fi Laylat al-Nisf min Sha'ban
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/475
      for:
        - name
        - author
    - work: idah
      at: 1/263
      for:
        - name
        - author
  review:
    status: model-labelled
