# The Arabic of the review sheet. en.yaml has the same keys.
titles:
  sheet: المراجعة
  guide: اقرأ أولًا
  choices: القيم المتاحة
  works: مراجع لك أن تحيل إليها برمزها، مثل «kahhala 13/202»، إن كانت عندك الطبعة نفسها
columns:
  record: السجل
  fact: البيان
  value: القيمة الحالية
  verdict: الحكم
  correction: التصحيح
  source: المصدر
  reviewer: اسم المراجع
  comment: ملاحظة
  cited: توثيقه الحالي
  key: الرمز (لا يعدل)
verdicts:
  right: صحيح
  wrong: خطأ
  remove: يحذف
  unsure: لا أدري
guide:
  - مراجعة سجلات «شهرة»
  - في ورقة «المراجعة» معلومات عن مؤلفين وكتب، في كل سطر معلومة واحدة. راجع ما تشاء منها، واترك سائرها.
  - إن كانت المعلومة صحيحة فاختر «صحيح» في عمود «الحكم».
  - إن كانت خطأً فاكتب الصواب في عمود «التصحيح»، ولا تعدّل «القيمة الحالية». وإن لم تعرف الصواب فاختر «خطأ» وحده، وإن وجب حذفها فاختر «يحذف».
  - السطر الذي لا قيمة فيه للإضافة، وملؤه اختياري. وافصل بين القيم المتعددة بالفاصلة المنقوطة (؛).
  - السنوات هجرية، مثل «676» أو «نحو 676» أو «بعد 676». وإن أردت الميلادية فاكتب بعدها «م».
  - اكتب الشيخ أو الكتاب أو الفن باسمه المشهور. والمذاهب والأقاليم المتاحة مسرودة أدناه.
  - "درجة الشهرة: 5 لما تعرفه العامة، و4 لما يعرفه كل طالب علم، و3 لما يعرفه أهل فنه، و2 لما يعرفه المختصون، و1 لما دون ذلك."
  - اذكر «المصدر» بجزئه وصفحته، وتكفي مرة واحدة لكل سجل. واكتب اسمك في «اسم المراجع» مرة واحدة في الملف.
  - يُعتمد السجل وينشر اسمك معه إذا حكمت بصحة كل معلوماته أو صحّحتها أو حذفتها. وإلا أُخذ بتصحيحاتك وبقي غير معتمد.
  - لك أن ترتّب الأسطر وتصفّيها، وحينئذ فاكتب كل مصدر كاملًا ولا تكتب «نفسه». ثم احفظ الملف بصيغته وأعده إلى من أرسله إليك.
dates:
  about: نحو {}
  after: بعد {}
  before: قبل {}
  either: "{} أو {}"
  hijri: "{} هـ"
  before-hijra: "{} ق هـ"
  century: القرن {} هـ
  living: حي
  died: "{} (ت {})"
values:
  "true": نعم
  prominence: "{} من 5"
  addition: "{} (للإضافة)"
  anonymous: مجهول
  collective: مجموعة من المؤلفين
  disputed: مختلف في نسبته
  spurious: منحول
  compiler: جمع
  abridger: اختصار
  translator: ترجمة
  editor: تحقيق
languages:
  ar: العربية
  bn: البنغالية
  de: الألمانية
  en: الإنجليزية
  es: الإسبانية
  fa: الفارسية
  fr: الفرنسية
  id: الإندونيسية
  it: الإيطالية
  la: اللاتينية
  ms: الملايوية
  ru: الروسية
  tr: التركية
  ur: الأردية
facts:
  name.ar: الاسم
  name.en: الاسم بالحروف اللاتينية
  name.translit: الاسم بالنقحرة العلمية
  author: المؤلف
  co_authors: مؤلف مشارك
  born: سنة الولادة
  died: سنة الوفاة
  prominence: درجة الشهرة
  school: المذهب الفقهي
  tradition: الطائفة أو الملة
  regions: إقليم عمل فيه
  teachers: من شيوخه
  attribution: نسبته إلى مؤلفه
  theology: المذهب العقدي
  fields: ما عُرف به
  role: عمل المؤلف فيه
  attributed_to: يُنسب أيضًا إلى
  attribution_note: سبب الشك في نسبته
  language: لغة الأصل
  genres: الفن
  primary_hadith: من كتب الحديث المسندة
  within: فرع من
  members.authors: من أعلامها
  members.books: من كتبها
  members.genres: من فنونها
  aliases.known-as: يُعرف أيضًا باسم
  aliases.full: الاسم والنسب
  aliases.ism: الاسم الأول
  aliases.kunya: الكنية
  aliases.laqab: اللقب
  aliases.nisba: النسبة
  aliases.epithet: لقب اختص به
  aliases.exonym: اسمه عند الأوروبيين
  aliases.regional: اسمه في بعض الأقاليم
  aliases.short-title: العنوان المختصر
  aliases.full-title: العنوان الكامل
  aliases.popular-name: عنوان اشتهر به
  aliases.english-title: عنوان ترجمة إنجليزية منشورة
  aliases.english-gloss: معنى العنوان بالإنجليزية
  aliases.sub-topic: موضوع يندرج فيه
  translations.title: عنوان ترجمته إلى {}
  editions.shamela: "الطبعة {}: صفحتها في الشاملة"
  editions.recension.ar: "الطبعة {}: الرواية"
  editions.recension.en: "الطبعة {}: الرواية بالحروف اللاتينية"
  editions.editor: "الطبعة {}: المحقق"
  editions.publisher: "الطبعة {}: الناشر"
  editions.place: "الطبعة {}: مكان النشر"
  editions.year: "الطبعة {}: سنة النشر"
  editions.volumes: "الطبعة {}: عدد المجلدات"
  editions.canonical: "الطبعة {}: هي المعتمدة"
  editions.reason: "الطبعة {}: سبب اعتمادها"
  editions.supplement: "الطبعة {}: فيها ما ليس في المعتمدة"
  relations.commentary-on: شرح لكتاب
  relations.gloss-on: حاشية على
  relations.abridgement-of: مختصر لكتاب
  relations.continuation-of: ذيل على
  relations.versification-of: نظم لكتاب
  relations.selection-from: منتقى من
  relations.study-of: دراسة عن
  relations.part-of: جزء من
  ids.shamela: صفحته في الشاملة
  ids.nearest_shamela: أقرب أقسام الشاملة إليه
  ids.openiti: رمزه في OpenITI
  ids.wikidata: صفحته في ويكي بيانات
  ids.viaf: صفحته في VIAF
  ids.lc: صفحته في مكتبة الكونغرس
  ids.tdv: مادته في الموسوعة الإسلامية التركية
  note: تعريف موجز
