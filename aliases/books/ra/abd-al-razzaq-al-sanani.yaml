- id: musannaf-abd-al-razzaq
  name:
    ar: مصنف عبد الرزاق
    en: Musannaf Abd al-Razzaq
    translit: Muṣannaf ʻAbd al-Razzāq
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    short-title:
      - المصنف
  editions:
    - shamela: 13174
      editor: حبيب الرحمن الأعظمي
      publisher: المجلس العلمي
      year: 1403/1983
      volumes: 12
      canonical: true
      reason: Al-A'zami's edition, whose numbers are usually cited.
    - shamela: 84
      publisher: دار التأصيل
      volumes: 10
  ids:
    openiti: 0211CabdRazzaqSancani.Musannaf
  sources:
    - work: openiti
      at: 0211CabdRazzaqSancani.Musannaf
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-abd-al-razzaq
  name:
    ar: تفسير عبد الرزاق
    en: Tafsir Abd al-Razzaq
    translit: Tafsīr ʻAbd al-Razzāq
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 21791
      editor: محمود محمد عبده
      publisher: دار الكتب العلمية
      year: 1419
      volumes: 3
  ids:
    openiti: 0211CabdRazzaqSancani.Tafsir
  sources:
    - work: hadiyya
      at: 1/566
      for:
        - author
    - work: kahhala
      at: 5/219
      for:
        - author
  review:
    status: model-labelled

- id: al-amali-fi-athar-al-sahaba
  name:
    ar: الأمالي في آثار الصحابة
    en: al-Amali fi Athar al-Sahaba
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 25782
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0211CabdRazzaqSancani.AmaliFiAthar
  sources:
    - work: openiti
      at: 0211CabdRazzaqSancani.AmaliFiAthar
      for:
        - author
    - work: shamela
      at: "25782"
      for:
        - name
        - author
  review:
    status: model-labelled
