- id: al-arbaun-min-awali-al-mujizin
  name:
    ar: الأربعون من عوالي المجيزين
    en: al-Arba'un min Awali al-Mujizin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9375
      editor: محمد مطيع الحافظ
      publisher: مكتبة التوبة
      place: الرياض
      year: 1420
  sources:
    - work: shamela
      at: "9375"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashyakhat-abi-bakr-al-maraghi
  name:
    ar: مشيخة أبي بكر المراغي
    en: Mashyakhat Abi Bakr al-Maraghi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26731
      editor: محمد صالح بن عبد العزيز المراد
      publisher: جامعة أم القرى
      year: 1422/2001
  ids:
    openiti: 0816AbuBakrMaraghi.Mashyakha
  sources:
    - work: openiti
      at: 0816AbuBakrMaraghi.Mashyakha
      for:
        - author
    - work: shamela
      at: "26731"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-nusra
  name:
    ar: تحقيق النصرة بتلخيص معالم دار الهجرة
    en: Tahqiq al-Nusra bi-Talkhis Ma'alim Dar al-Hijra
    translit: Taḥqīq al-nuṣrah bi-talkhīṣ maʻālim Dār al-Hijrah
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/378
      for:
        - name
        - author
    - work: hadiyya
      at: 1/236
      for:
        - author
    - work: kahhala
      at: 3/60
      for:
        - name
        - author
    - work: zirikli
      at: أبو بكر المراغي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafi-bi-takmilat-al-kafi
  name:
    ar: الوافي بتكملة الكافي
    en: al-Wafi bi-Takmilat al-Kafi
    translit: al-Wāfī bi-takmilat al-Kāfī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/236
      for:
        - name
        - author
    - work: idah
      at: 2/700
      for:
        - name
        - author
    - work: kahhala
      at: 3/60
      for:
        - name
        - author
  review:
    status: model-labelled
