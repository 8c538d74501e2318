id: quranic-sciences
name:
  ar: علوم القرآن وأصول التفسير
  en: Quranic Sciences
  translit: Ulum al-Quran wa Usul al-Tafsir
prominence: 4
aliases:
  known-as:
    - علوم القرآن
    - Quranic studies
    - Quran sciences
    - Sciences of the Quran
    - Kur'an ilimleri
  sub-topic:
    - أصول التفسير
    - أسباب النزول
    - الناسخ والمنسوخ
    - إعجاز القرآن
    - إعراب القرآن
    - غريب القرآن
    - فضائل القرآن
    - Principles of exegesis
    - Occasions of revelation
    - Abrogation
    - Tefsir usulü
ids:
  shamela: 4
review:
  status: model-labelled
