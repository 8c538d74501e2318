- id: al-muhadhdhab-al-bari
  name:
    ar: المهذب البارع
    en: al-Muhadhdhab al-Bari
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-mukhtasar-al-nafi
  sources:
    - work: hadiyya
      at: 1/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uddat-al-dai
  name:
    ar: عدة الداعي
    en: Uddat al-Da'i
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 2/95
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahsin-fi-sifat-al-arifin
  name:
    ar: التحصين في صفات العارفين
    en: al-Tahsin fi Sifat al-Arifin
    translit: al-Taḥṣīn fī ṣifāt al-ʻārifīn
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0841JamalDinIbnFahdHilli.Tahsin
  sources:
    - work: hadiyya
      at: 1/125
      for:
        - name
        - author
    - work: idah
      at: 1/236
      for:
        - name
        - author
    - work: kahhala
      at: 2/144
      for:
        - name
        - author
    - work: tdv
      at: ibn-fehd-cemaleddin
      for:
        - name
        - author
    - work: openiti
      at: 0841JamalDinIbnFahdHilli.Tahsin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqtasar-li-ibn-fahd-al-hilli
  name:
    ar: المقتصر لابن فهد الحلي
    en: al-Muqtasar li-Ibn Fahd al-Hilli
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/125
      for:
        - name
        - author
    - work: idah
      at: 2/539
      for:
        - name
        - author
    - work: kahhala
      at: 2/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nadid-ibn-fahd-al-hilli
  name:
    ar: الدر النضيد لابن فهد الحلي
    en: al-Durr al-Nadid li-Ibn Fahd al-Hilli
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/125
      for:
        - name
        - author
    - work: idah
      at: 1/453
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-farid-fi-al-tawhid
  name:
    ar: الدر الفريد في التوحيد
    en: al-Durr al-Farid fi al-Tawhid
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/144
      for:
        - name
        - author
    - work: hadiyya
      at: 1/125
      for:
        - name
        - author
    - work: idah
      at: 1/447
      for:
        - author
      says:
        name: الدر الفريد ومعراج التوحيد
  review:
    status: model-labelled

- id: kifayat-al-muhtaj-fi-masail-al-hajj
  name:
    ar: كفاية المحتاج في مسائل الحاج
    en: Kifayat al-Muhtaj fi Masa'il al-Hajj
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/125
      for:
        - name
        - author
    - work: idah
      at: 2/374
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-al-jaliyya-fi-marifat-al-niyya
  name:
    ar: اللمعة الجلية في معرفة النية
    en: al-Lum'a al-Jaliyya fi Ma'rifat al-Niyya
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/126
      for:
        - name
        - author
    - work: idah
      at: 2/411
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujaz-al-hawi
  name:
    ar: الموجز الحاوي
    en: al-Mujaz al-Hawi
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/126
      for:
        - name
        - author
    - work: idah
      at: 2/604
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-mubtadi-wa-hidayat-al-muqtadi
  name:
    ar: مصباح المبتدي وهداية المقتدي
    en: Misbah al-Mubtadi wa-Hidayat al-Muqtadi
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/126
      for:
        - author
    - work: idah
      at: 2/493
      for:
        - author
  review:
    status: model-labelled
