- id: tuhfat-al-salatin-li-musannifak
  name:
    ar: تحفة السلاطين لمصنفك
    en: Tuhfat al-Salatin li-Musannifak
    translit: Tuḥfat al-salāṭīn li-Muṣannifak
  language: fa
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 1/367
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/735
      for:
        - name
        - author
    - work: tdv
      at: musannifek
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-al-rumuz-wa-kashf-al-kunuz-li-musannifak
  name:
    ar: حل الرموز وكشف الكنوز لمصنفك
    en: Hall al-Rumuz wa-Kashf al-Kunuz li-Musannifak
    translit: Ḥall al-rumūz wa-kashf al-kunūz li-Muṣannifak
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/735
      for:
        - name
        - author
    - work: tdv
      at: musannifek
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadaiq-al-iman-li-ahl-al-yaqin-wa-l-irfan
  name:
    ar: حدائق الإيمان لأهل اليقين والعرفان
    en: Hada'iq al-Iman li-Ahl al-Yaqin wa-l-Irfan
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/735
      for:
        - name
        - author
    - work: kashf
      at: 1/633
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: multaqa-al-bahrayn-musannifak
  name:
    ar: ملتقى البحرين لمصنفك
    en: Multaqa al-Bahrayn li-Musannifak
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/735
      for:
        - name
        - author
    - work: kashf
      at: 2/1816
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hudud-wa-l-ahkam
  name:
    ar: الحدود والأحكام
    en: al-Hudud wa-l-Ahkam
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/735
      for:
        - author
      says:
        name: الاحكام والحدود ويقال حدود الاحكام في الفقه
    - work: idah
      at: 1/37
      for:
        - author
      says:
        name: الأحكام والحدود
  review:
    status: model-labelled

- id: al-muhammadiyya-fi-tafsir-al-quran
  name:
    ar: المحمدية في تفسير القرآن
    en: al-Muhammadiyya fi Tafsir al-Qur'an
  language: fa
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/735
      for:
        - name
        - author
    - work: kashf
      at: 2/1618
      for:
        - author
        - language
      says:
        name: محمديه
  review:
    status: model-labelled
