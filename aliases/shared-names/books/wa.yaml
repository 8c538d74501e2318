- names:
    - الوافي
    - al-Wafi
  type: book
  ask:
    - al-wafi-bi-al-wafayat
    - al-wafi-al-kashani
    - al-wafi-fi-sharh-al-shatibiyya
    - al-wafi-li-al-nasafi

- names:
    - الوجيز
    - al-Wajiz
  type: book
  ask:
    - al-wajiz-al-ghazali
    - al-wajiz-al-wahidi
    - al-wajiz-fi-usul-al-fiqh-zaydan

- names:
    - الوجيز في أصول الفقه
    - al-Wajiz fi Usul al-Fiqh
  type: book
  ask:
    - al-wajiz-fi-usul-al-fiqh-zaydan
    - al-wajiz-fi-usul-al-fiqh-al-zuhayli
    - al-wajiz-fi-usul-al-fiqh-li-ahmad-mustafa-al-maraghi
    - al-wajiz-fi-usul-al-fiqh-yusuf-al-kirmasti

- names:
    - الوسيط
    - al-Wasit
  type: book
  ask:
    - al-wasit-fi-al-madhhab
    - al-mujam-al-wasit
    - al-wasit-al-wahidi
    - al-tafsir-al-wasit-tantawi

- names:
    - ورثة الأنبياء
    - Warathat al-Anbiya
  type: book
  ask:
    - warathat-al-anbiya
    - warathat-al-anbiya-abd-al-malik-ibn-qasim

- names:
    - الورع
    - al-Wara
  type: book
  ask:
    - al-wara-al-marrudhi
    - al-wara-ibn-abi-al-dunya
    - al-wara-li-muhammad-ibn-nasr-al-marwazi

- names:
    - وسطية الإسلام وسماحته
    - Wasatiyyat al-Islam wa-Samahatuhu
  type: book
  ask:
    - wasatiyyat-al-islam-wa-samahatuhu-muhammad-ibn-ahmad-al-salih
    - wasatiyyat-al-islam-wa-samahatuhu-wahba-al-zuhayli
    - wasatiyyat-al-islam-wa-samahatuhu-abd-al-aziz-ibn-uthman-al-tuwayjiri

- names:
    - وسيلة النجاة
    - Wasilat al-Najat
  type: book
  ask:
    - wasilat-al-najat-sulayman-chelebi
    - wasilat-al-najat

- names:
    - الوفيات
    - al-Wafayat
  type: book
  ask:
    - al-wafayat-li-ibn-rafi
    - wafayat-ibn-qunfudh
    - al-wafayat-li-al-iraqi
    - al-wafayat-li-al-wansharisi

- names:
    - الولاء والبراء في الإسلام
    - al-Wala wa-l-Bara fi al-Islam
  type: book
  ask:
    - al-wala-wa-al-bara-fi-al-islam-muhammad-ibn-said-al-qahtani
    - al-wala-wa-al-bara-fi-al-islam-abu-asim-al-barakati
    - al-wala-wa-al-bara-fi-al-islam-salih-al-fawzan

- names:
    - الواردات
    - al-Waridat
  type: book
  ask:
    - al-waridat-badr-al-din-ibn-qadi-samawna
    - waridat-li-ali-aziz-afandi-al-kiridi
