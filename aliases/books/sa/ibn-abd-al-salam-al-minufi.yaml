- id: al-badr-al-tali
  name:
    ar: البدر الطالع من الضوء اللامع
    en: al-Badr al-Tali min al-Daw al-Lami
    translit: al-Badr al-ṭāliʻ min al-Ḍawʼ al-lāmiʻ
  genres:
    - biography
  prominence: 2
  relations:
    abridgement-of:
      - al-daw-al-lami
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - name
        - author
    - work: kahhala
      at: 2/150
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdusselam-el-menufi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fayd-al-madid
  name:
    ar: الفيض المديد في أخبار النيل السعيد
    en: al-Fayd al-Madid fi Akhbar al-Nil al-Sa'id
    translit: al-Fayḍ al-madīd fī akhbār al-Nīl al-saʻīd
  genres:
    - geography
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1304
      for:
        - name
        - author
    - work: hadiyya
      at: 1/141
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdusselam-el-menufi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukhba-al-arabiyya-fi-hall-alfaz-al-ajurrumiyya
  name:
    ar: النخبة العربية في حل ألفاظ الآجرومية
    en: al-Nukhba al-Arabiyya fi Hall Alfaz al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: kahhala
      at: 2/150
      for:
        - name
        - author
    - work: hadiyya
      at: 1/141
      for:
        - author
    - work: tdv
      at: ibn-abdusselam-el-menufi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasiha-bi-ma-abdathu-al-qariha
  name:
    ar: النصيحة بما أبدته القريحة
    en: al-Nasiha bi-ma Abdathu al-Qariha
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/141
      for:
        - author
    - work: kashf
      at: 2/1958
      for:
        - author
    - work: idah
      at: 2/653
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-nasik-al-mutadarri
  name:
    ar: إرشاد الناسك المتضرع إلى مناسك المتمتع
    en: Irshad al-Nasik al-Mutadarri ila Manasik al-Mutamatti
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - name
        - author
    - work: kashf
      at: 1/67
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-maghrur-bi-bad-ahwal-al-mawt-wa-l-qubur
  name:
    ar: إعلام المغرور ببعض أهوال الموت والقبور
    en: I'lam al-Maghrur bi-Ba'd Ahwal al-Mawt wa-l-Qubur
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - name
        - author
    - work: kashf
      at: 1/125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inam-al-khaliq-bi-ziyarat-khayr-al-khalaiq
  name:
    ar: إنعام الخالق بزيارة خير الخلائق
    en: In'am al-Khaliq bi-Ziyarat Khayr al-Khala'iq
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - name
        - author
    - work: kashf
      at: 1/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-raghib-fi-marifat-shurut-al-imam-al-ratib
  name:
    ar: تحفة الراغب في معرفة شروط الإمام الراتب
    en: Tuhfat al-Raghib fi Ma'rifat Shurut al-Imam al-Ratib
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - name
        - author
    - work: kashf
      at: 1/366
      for:
        - name
        - author
  review:
    status: model-labelled

- id: targhib-al-sami-fi-al-salat-ala-khayr-shafi
  name:
    ar: ترغيب السامع في الصلاة على خير شافع
    en: Targhib al-Sami fi al-Salat ala Khayr Shafi
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - name
        - author
    - work: kashf
      at: 1/399
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khawatir-al-fikriyya-fi-al-fatawa-al-bakriyya
  name:
    ar: الخواطر الفكرية في الفتاوى البكرية
    en: al-Khawatir al-Fikriyya fi al-Fatawa al-Bakriyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/141
      for:
        - name
        - author
    - work: kashf
      at: 1/727
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-malama-bi-marifat-shurut-al-imama
  name:
    ar: رفع الملامة بمعرفة شروط الإمامة
    en: Raf al-Malama bi-Ma'rifat Shurut al-Imama
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/141
      for:
        - name
        - author
    - work: kashf
      at: 1/911
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-murtashafa-fima-yunat
  name:
    ar: الفوائد المرتشفة فيما يناط من الأحكام بالحشفة
    en: al-Fawa'id al-Murtashafa fima Yunat min al-Ahkam bi-l-Hashafa
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/141
      for:
        - name
        - author
    - work: kashf
      at: 2/1301
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-talib-li-huquq-al-imam-al-ratib
  name:
    ar: هداية الطالب لحقوق الإمام الراتب
    en: Hidayat al-Talib li-Huquq al-Imam al-Ratib
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/141
      for:
        - name
        - author
    - work: kashf
      at: 2/2030
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibtihaj-al-ayn
  name:
    ar: ابتهاج العين بحكم الشروط بين المتبايعين
    en: Ibtihaj al-Ayn bi-Hukm al-Shurut bayna al-Mutabayi'ayn
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - author
    - work: idah
      at: 1/9
      for:
        - author
      says:
        name: ابتهاج العين بحكم الشروط من المتبايعين
  review:
    status: model-labelled
