- id: al-qawl-al-dall
  name:
    ar: القول الدال على حياة الخضر ووجود الأبدال
    en: al-Qawl al-Dall ala Hayat al-Khadir wa-Wujud al-Abdal
    translit: al-Qawl al-dāll ʻalá ḥayāt al-Khaḍir wa-wujūd al-abdāl
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/498
      for:
        - name
        - author
    - work: idah
      at: 2/248
      for:
        - name
        - author
    - work: kahhala
      at: 13/119
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-saniyya-fi-al-masail-al-diniyya
  name:
    ar: الفوائد السنية في المسائل الدينية
    en: al-Fawa'id al-Saniyya fi al-Masa'il al-Diniyya
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/119
      for:
        - name
        - author
    - work: hadiyya
      at: 2/498
      for:
        - name
        - author
    - work: idah
      at: 2/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-munazzam-fi-manaqib-al-imam-al-azam
  name:
    ar: الدر المنظم في مناقب الإمام الأعظم
    en: al-Durr al-Munazzam fi Manaqib al-Imam al-A'zam
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 13/119
      for:
        - name
        - author
    - work: hadiyya
      at: 2/498
      for:
        - name
        - author
    - work: idah
      at: 1/451
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-raghibin-fi-marifat-ahkam-imad-al-din
  name:
    ar: عمدة الراغبين في معرفة أحكام عماد الدين
    en: Umdat al-Raghibin fi Ma'rifat Ahkam Imad al-Din
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/119
      for:
        - name
        - author
    - work: hadiyya
      at: 2/498
      for:
        - name
        - author
    - work: idah
      at: 2/121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ashraf-al-masalik-fi-al-manasik
  name:
    ar: أشرف المسالك في المناسك
    en: Ashraf al-Masalik fi al-Manasik
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/119
      for:
        - name
        - author
    - work: hadiyya
      at: 2/498
      for:
        - name
        - author
    - work: idah
      at: 1/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-azhar-fi-al-hajj-al-akbar
  name:
    ar: القول الأظهر في الحج الأكبر
    en: al-Qawl al-Azhar fi al-Hajj al-Akbar
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/498
      for:
        - author
      says:
        name: القول الأظهر في بيان الحج الأكبر
    - work: kashf
      at: 2/1362
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-marjan-fi-fadilat-laylat-al-nisf-min-shaban
  name:
    ar: عقد المرجان في فضيلة ليلة النصف من شعبان
    en: Iqd al-Marjan fi Fadilat Laylat al-Nisf min Sha'ban
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/498
      for:
        - author
      says:
        name: عقد المرجان في فضل ليلة النصف من شعبان
    - work: idah
      at: 2/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-fi-akhir-zuhr-al-juma
  name:
    ar: اللمعة في آخر ظهر الجمعة
    en: al-Lum'a fi Akhir Zuhr al-Jum'a
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/498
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

- id: matla-al-badr-fi-fadl-laylat-al-qadr
  name:
    ar: مطلع البدر في فضل ليلة القدر
    en: Matla al-Badr fi Fadl Laylat al-Qadr
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/498
      for:
        - name
        - author
    - work: idah
      at: 2/500
      for:
        - name
        - author
  review:
    status: model-labelled
