- id: khulasat-al-akhbar-fi-ahwal-al-nabi-al-mukhtar
  name:
    ar: خلاصة الأخبار في أحوال النبي المختار
    en: Khulasat al-Akhbar fi Ahwal al-Nabi al-Mukhtar
    translit: Khulāṣat al-akhbār fī aḥwāl al-Nabī al-mukhtār
  genres:
    - sira
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/717
      for:
        - name
        - author
    - work: hadiyya
      at: 2/415
      for:
        - name
        - author
    - work: kahhala
      at: 12/189
      for:
        - name
        - author
    - work: tdv
      at: aziz-mahmud-hudayi
      for:
        - name
        - author
    - work: fihrist
      at: work_7719
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-fadail-wa-qami-al-radhail
  name:
    ar: جامع الفضائل وقامع الرذائل
    en: Jami al-Fada'il wa-Qami al-Radha'il
    translit: Jāmiʻ al-faḍāʼil wa-qāmiʻ al-radhāʼil
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/569
      for:
        - name
        - author
    - work: hadiyya
      at: 2/415
      for:
        - name
        - author
    - work: kahhala
      at: 12/189
      for:
        - name
        - author
    - work: tdv
      at: aziz-mahmud-hudayi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: najat-al-ghariq
  name:
    ar: نجاة الغريق في الجمع والتفريق
    en: Najat al-Ghariq fi al-Jam wa-l-Tafriq
    translit: Najāt al-gharīq fī al-jamʻ wa-al-tafrīq
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1928
      for:
        - name
        - author
    - work: hadiyya
      at: 2/415
      for:
        - name
        - author
    - work: kahhala
      at: 12/189
      for:
        - name
        - author
    - work: tdv
      at: aziz-mahmud-hudayi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-salat-wa-mirqat-al-najat
  name:
    ar: مفتاح الصلاة ومرقاة النجاة
    en: Miftah al-Salat wa-Mirqat al-Najat
    translit: Miftāḥ al-ṣalāh wa-mirqāt al-najāh
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1762
      for:
        - name
        - author
    - work: hadiyya
      at: 2/415
      for:
        - author
    - work: kahhala
      at: 12/189
      for:
        - name
        - author
    - work: tdv
      at: aziz-mahmud-hudayi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-qina-an-wujuh-al-sama
  name:
    ar: كشف القناع عن وجوه السماع
    en: Kashf al-Qina an Wujuh al-Sama
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/415
      for:
        - author
    - work: kashf
      at: 2/1493
      for:
        - name
        - author
    - work: tdv
      at: aziz-mahmud-hudayi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-bab-wa-raf-al-hijab
  name:
    ar: فتح الباب ورفع الحجاب
    en: Fath al-Bab wa-Raf al-Hijab
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 12/189
      for:
        - name
        - author
    - work: hadiyya
      at: 2/415
      for:
        - name
        - author
    - work: kashf
      at: 2/1231
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayat-al-arwah-wa-najat-al-ashbah
  name:
    ar: حياة الأرواح ونجاة الأشباح
    en: Hayat al-Arwah wa-Najat al-Ashbah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/415
      for:
        - name
        - author
    - work: tdv
      at: aziz-mahmud-hudayi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafais-al-majalis
  name:
    ar: نفائس المجالس
    en: Nafa'is al-Majalis
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/415
      for:
        - name
        - author
    - work: tdv
      at: aziz-mahmud-hudayi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: habbat-al-mahabba
  name:
    ar: حبة المحبة
    en: Habbat al-Mahabba
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/415
      for:
        - name
        - author
    - work: idah
      at: 1/392
      for:
        - name
        - author
  review:
    status: model-labelled
