- id: al-muyassar-fi-sharh-masabih-al-sunna
  name:
    ar: الميسر في شرح مصابيح السنة
    en: al-Muyassar fi Sharh Masabih al-Sunna
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18569
      editor: عبد الحميد هنداوي
      publisher: مكتبة نزار مصطفى الباز
      year: 1429/2008
      volumes: 4
  relations:
    commentary-on:
      - masabih-al-sunna
  ids:
    openiti: 0661Turibishti.Muyassar
  sources:
    - work: hadiyya
      at: 1/821
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matlab-al-nasik-fi-ilm-al-manasik
  name:
    ar: مطلب الناسك في علم المناسك
    en: Matlab al-Nasik fi Ilm al-Manasik
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/821
      for:
        - name
        - author
    - work: kashf
      at: 2/1719
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-salikin-al-turibishti
  name:
    ar: تحفة السالكين للتوربشتي
    en: Tuhfat al-Salikin li-l-Turibishti
  language: fa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/821
      for:
        - name
        - author
        - language
    - work: kashf
      at: 1/366
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-mutamad-fi-al-mutaqad
  name:
    ar: المعتمد في المعتقد
    en: al-Mu'tamad fi al-Mu'taqad
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/821
      for:
        - name
        - author
    - work: kashf
      at: 2/1733
      for:
        - name
        - author
  review:
    status: model-labelled
