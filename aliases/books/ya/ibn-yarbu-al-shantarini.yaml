- id: al-iqlid-fi-bayan-al-asanid
  name:
    ar: الإقليد في بيان الأسانيد
    en: al-Iqlid fi Bayan al-Asanid
    translit: al-Iqlīd fī bayān al-asānīd
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/454
      for:
        - name
        - author
    - work: idah
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 6/24
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taj-al-hilya-wa-siraj-al-bughya
  name:
    ar: تاج الحلية وسراج البغية في معرفة أسانيد الموطأ
    en: Taj al-Hilya wa-Siraj al-Bughya fi Ma'rifat Asanid al-Muwatta
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/24
      for:
        - name
        - author
    - work: hadiyya
      at: 1/454
      for:
        - name
        - author
    - work: idah
      at: 1/210
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minhaj-fi-rijal-muslim
  name:
    ar: المنهاج في رجال مسلم
    en: al-Minhaj fi Rijal Muslim
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/24
      for:
        - name
        - author
    - work: hadiyya
      at: 1/454
      for:
        - name
        - author
    - work: idah
      at: 2/588
      for:
        - author
      says:
        name: المنهاج في رجال صحيح مسلم ابن الحجاج
  review:
    status: model-labelled
