- id: iqd-al-yawaqit-al-jawhariyya
  name:
    ar: عقد اليواقيت الجوهرية
    en: Iqd al-Yawaqit al-Jawhariyya
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 8/17
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhat-al-fatir
  name:
    ar: منحة الفاطر بالاتصال بأسانيد السادة الأكابر
    en: Minhat al-Fatir bi-l-Ittisal bi-Asanid al-Sada al-Akabir
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/17
      for:
        - name
        - author
  review:
    status: model-labelled
