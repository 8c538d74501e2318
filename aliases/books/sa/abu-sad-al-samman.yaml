- id: al-muwafaqa-bayna-ahl-al-bayt-wa-al-sahaba
  name:
    ar: الموافقة بين أهل البيت والصحابة
    en: al-Muwafaqa bayna Ahl al-Bayt wa-l-Sahaba
    translit: al-Muwāfaqah bayna ahl al-bayt wa-al-ṣaḥābah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1465
      for:
        - name
        - author
    - work: hadiyya
      at: 1/210
      for:
        - name
        - author
    - work: kahhala
      at: 2/281
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bustan-fi-tafsir-al-quran
  name:
    ar: البستان في تفسير القرآن
    en: al-Bustan fi Tafsir al-Qur'an
    translit: al-Bustān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: idah
      at: 1/181
      for:
        - name
        - author
    - work: kahhala
      at: 2/281
      for:
        - name
        - author
  review:
    status: model-labelled

- id: safinat-al-najat-abu-sad-al-samman
  name:
    ar: سفينة النجاة لأبي سعد السمان
    en: Safinat al-Najat li-Abi Sa'd al-Samman
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/210
      for:
        - name
        - author
    - work: idah
      at: 2/18
      for:
        - name
        - author
  review:
    status: model-labelled
