- id: fath-al-mannan
  name:
    ar: فتح المنان في تخميس رائية الشيخ علوان
    en: Fath al-Mannan fi Takhmis Ra'iyyat al-Shaykh Alwan
    translit: Fatḥ al-Mannān fī takhmīs Rāʼīyat al-Shaykh ʻAlwān
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: idah
      at: 2/174
      for:
        - name
        - author
    - work: kahhala
      at: 7/274
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-wasnan
  name:
    ar: تنبيه الوسنان إلى شعب الإيمان
    en: Tanbih al-Wasnan ila Shu'ab al-Iman
    translit: Tanbīh al-wasnān ilá shuʻab al-īmān
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/488
      for:
        - name
        - author
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: idah
      at: 1/328
      for:
        - name
        - author
    - work: kahhala
      at: 7/274
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muharrik-himam-al-qasirin
  name:
    ar: محرك همم القاصرين بذكر الأئمة المجتهدين المتعبدين
    en: Muharrik Himam al-Qasirin bi-Dhikr al-A'imma al-Mujtahidin al-Muta'abbidin
    translit: Muḥarrik himam al-qāṣirīn bi-dhikr al-aʼimmah al-mujtahidīn al-mutaʻabbidīn
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1614
      for:
        - name
        - author
    - work: hadiyya
      at: 1/795
      for:
        - author
    - work: kahhala
      at: 7/274
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-zahira-fi-al-sulala-al-tahira
  name:
    ar: الفوائد الزاهرة في السلالة الطاهرة
    en: al-Fawa'id al-Zahira fi al-Sulala al-Tahira
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/274
      for:
        - name
        - author
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: kashf
      at: 2/1297
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yawaqit-al-mukallala-fi-al-ahadith-al-musalsala
  name:
    ar: اليواقيت المكللة في الأحاديث المسلسلة
    en: al-Yawaqit al-Mukallala fi al-Ahadith al-Musalsala
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 7/274
      for:
        - name
        - author
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: kashf
      at: 2/2054
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-al-akhbar-fima-waqaa-fi-al-iqama-wa-l-asfar
  name:
    ar: عيون الأخبار فيما وقع في الإقامة والأسفار
    en: Uyun al-Akhbar fima Waqa'a fi al-Iqama wa-l-Asfar
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/795
      for:
        - author
      says:
        name: عيون الاخبار فيما وقع لي في الإقامة والاسفار
    - work: kashf
      at: 2/1184
      for:
        - name
        - author
    - work: idah
      at: 2/133
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-wa-l-durar
  name:
    ar: الجواهر والدرر من سيرة سيد البشر وأصحابه العشرة الغرر
    en: al-Jawahir wa-l-Durar min Sirat Sayyid al-Bashar wa-Ashabih al-Ashara al-Ghurar
  genres:
    - sira
  prominence: 1
  note: Ahmad ibn Yahya ibn al-Murtada, who died in 840, has a book of nearly the same title.
  sources:
    - work: hadiyya
      at: 1/795
      for:
        - author
      says:
        name: الجواهر والدرر في سيرة سيد البشر وأصحابه العشرة الغرر
    - work: kashf
      at: 1/617
      for:
        - name
        - author
  review:
    status: model-labelled

- id: laqt-al-marjan-min-musnad-abi-hanifa-al-numan
  name:
    ar: لقط المرجان من مسند أبي حنيفة النعمان
    en: Laqt al-Marjan min Musnad Abi Hanifa al-Nu'man
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: kashf
      at: 2/1560
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-al-nuraniyya-fi-takhmis-al-abyat-al-suhayliyya
  name:
    ar: اللمعة النورانية في تخميس الأبيات السهيلية
    en: al-Lum'a al-Nuraniyya fi Takhmis al-Abyat al-Suhayliyya
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: kashf
      at: 2/1566
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nubdha-al-zakiyya-fima-yataallaq
  name:
    ar: النبذة الزكية فيما يتعلق بذكر أنطاكية
    en: al-Nubdha al-Zakiyya fima Yata'allaq bi-Dhikr Antakiya
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/795
      for:
        - author
    - work: kashf
      at: 2/1923
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-abid-al-nasik
  name:
    ar: إتحاف العابد الناسك بالمنتقى من موطأ مالك
    en: Ithaf al-Abid al-Nasik bi-l-Muntaqa min Muwatta Malik
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: idah
      at: 1/19
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-multaqat-min-al-riyad-al-nadira
  name:
    ar: الدر الملتقط من الرياض النضرة
    en: al-Durr al-Multaqat min al-Riyad al-Nadira
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: idah
      at: 1/449
      for:
        - name
        - author
  review:
    status: model-labelled
