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
      canonical: true
      reason: Al-A'zami's edition, whose numbers are usually cited.
    - shamela: 84
      publisher: دار التأصيل
  ids:
    openiti: 0211CabdRazzaqSancani.Musannaf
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
  ids:
    openiti: 0211CabdRazzaqSancani.Tafsir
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
  ids:
    openiti: 0211CabdRazzaqSancani.AmaliFiAthar
  review:
    status: model-labelled
